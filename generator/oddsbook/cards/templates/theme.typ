// Colours. The ink-saving style is black on white, and fills nothing larger than a die.

#let navy = rgb("#17324d")
#let amber = rgb("#e8912d")
#let accents = (
  dice: rgb("#1f5fa8"),
  liars: rgb("#a8322d"),
  dominion: rgb("#8a6410"),
  draws: rgb("#11706b"),
)

#let theme-for(game, style, heat) = if style == "colour" {
  let accent = accents.at(game)
  (
    colour: true,
    ink: navy,
    muted: rgb("#566879"),
    accent: accent,
    tint: color.mix((accent, 11%), (white, 89%), space: rgb),
    on-band: white,
    band-subject: rgb("#ffe9c7"),
    wild: amber,
    heat: heat.map(rgb),
  )
} else {
  (
    colour: false,
    ink: black,
    muted: luma(70),
    accent: black,
    tint: white,
    on-band: black,
    band-subject: black,
    wild: white,
    heat: (),
  )
}
