// Every PDF and preview: pages of layers of blocks, all measured and placed beforehand.
#import "theme.typ": theme-for
#import "blocks.typ": band, draw

#let data = json("document.json")
#let theme = theme-for(data.game, data.style, data.heat)

// Typst reuses a layout only under the same settings, so the title and the paper stay out of them.
#[#set document(title: data.title, author: "oddsbook", date: none)]
#set page(width: auto, height: auto, bleed: data.bleed * 1mm, margin: 0mm)
// Without kerning and ligatures, a line is exactly as wide as typeface.py measured it.
#set text(
  font: "Source Sans 3",
  fallback: false,
  lang: "en",
  size: 8pt,
  fill: theme.ink,
  kerning: false,
  ligatures: false,
  overhang: false,
  number-width: "tabular",
)
#set par(leading: 0pt, spacing: 0pt, linebreaks: "simple")
#show heading: it => it.body

#let placed(x, y, item, body) = place(
  top + left,
  dx: x * 1mm,
  dy: y * 1mm,
  block(width: item.width * 1mm, height: item.height * 1mm, body),
)

#for (number, layers) in data.pages.enumerate() {
  if number > 0 { pagebreak() }
  block(width: data.width * 1mm, height: data.height * 1mm, for layer in layers {
    for item in layer.blocks {
      let body = if item.kind == "band" { band(item, theme, layer.bleed * 1mm) } else {
        draw(item, theme)
      }
      placed(layer.x + item.x, layer.y + item.y, item, body)
    }
  })
}
