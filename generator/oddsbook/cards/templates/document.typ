// Every PDF and preview: pages of layers of blocks, all measured and placed beforehand.
#import "theme.typ": theme-for
#import "blocks.typ": draw

#let data = json(bytes(sys.inputs.document))
#let theme = theme-for(data.game, data.style, data.heat)

#set document(title: data.title, author: "oddsbook", date: none)
#set page(width: data.width * 1mm, height: data.height * 1mm, bleed: data.bleed * 1mm, margin: 0mm)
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

#for (number, layers) in data.pages.enumerate() {
  if number > 0 { pagebreak() }
  for layer in layers {
    for item in layer.blocks {
      place(
        top + left,
        dx: (layer.x + item.x) * 1mm,
        dy: (layer.y + item.y) * 1mm,
        block(width: item.width * 1mm, height: item.height * 1mm, draw(item, theme, layer.bleed * 1mm)),
      )
    }
  }
}
