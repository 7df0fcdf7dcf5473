// Dice, cards, coins and the logo, each drawn in a square of side `size`.
#import "shapes.typ": *
#import "theme.typ": amber, navy

// Places on a die's three-by-three grid, in reading order.
#let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

// Each die's outline, and how far down its number stands.
#let solids = (
  d4: (outline: ((0.5, 0.04), (1, 0.94), (0, 0.94)), middle: 0.66),
  d8: (outline: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)), middle: 0.5),
  d10: (outline: ((0.5, 0), (1, 0.42), (1, 0.64), (0.5, 1), (0, 0.64), (0, 0.42)), middle: 0.53),
  d12: (outline: ((0.5, 0), (1, 0.38), (0.81, 0.97), (0.19, 0.97), (0, 0.38)), middle: 0.55),
  d20: (
    outline: ((0.5, 0), (0.95, 0.25), (0.95, 0.75), (0.5, 1), (0.05, 0.75), (0.05, 0.25)),
    middle: 0.5,
  ),
)

#let numeral(figure, x, y, size, fill) = at(
  x - 10mm,
  y,
  block(width: 20mm, align(center, pitched(
    0mm,
    size: calc.max(size, 8pt),
    weight: 700,
    fill: fill,
    figure,
  ))),
)

// Without a face, it shows a star.
#let cube(face, size, fill, ink, stroke) = {
  at(size * 0.04, size * 0.04, rect(
    width: size * 0.92,
    height: size * 0.92,
    radius: size * 0.19,
    fill: fill,
    stroke: stroke,
  ))
  if face == none {
    let corner(number) = {
      let (turn, reach) = (number * 36deg, size * if calc.even(number) { 0.34 } else { 0.14 })
      (size * 0.5 + reach * calc.sin(turn), size * 0.53 - reach * calc.cos(turn))
    }
    at(0mm, 0mm, polygon(fill: ink, ..range(10).map(corner)))
  } else {
    let radius = size * if face == 1 { 0.15 } else { 0.085 }
    for spot in pips.at(face - 1) {
      let (x, y) = (calc.rem(spot, 3), calc.quo(spot, 3))
      dot(size * (0.27 + 0.23 * x), size * (0.27 + 0.23 * y), radius, ink)
    }
  }
}

#let playing-card(x, size, fill, stroke, turn: 0deg) = at(
  x,
  size * 0.03,
  rotate(turn, rect(
    width: size * 0.7,
    height: size * 0.94,
    radius: size * 0.09,
    fill: fill,
    stroke: stroke,
  )),
)

#let piece(shape, figure, size, fill, ink, edge) = {
  let stroke = stroke(paint: edge, thickness: 0.7pt, join: "round")
  let written = if figure == none { "" } else { str(figure) }
  let type-size = size * (0.52, 0.52, 0.46, 0.36).at(written.len(), default: 0)
  if shape in ("d6", "d6-wild", "d6-star") {
    cube(figure, size, fill, ink, stroke)
  } else if shape in solids {
    let (outline, middle) = solids.at(shape)
    at(0mm, 0mm, polygon(fill: fill, stroke: stroke, ..outline.map(((x, y)) => (
      x * size,
      y * size,
    ))))
    numeral(written, size / 2, size * middle, type-size, ink)
  } else if shape == "cards" {
    playing-card(size * 0.05, size * 0.96, fill, stroke, turn: -11deg)
    playing-card(size * 0.28, size, fill, stroke)
    if written.len() in (1, 2, 3) { numeral(written, size * 0.63, size / 2, type-size, ink) } else {
      let corners = ((0.63, 0.28), (0.79, 0.5), (0.63, 0.72), (0.47, 0.5))
      at(0mm, 0mm, polygon(fill: ink, ..corners.map(((x, y)) => (x * size, y * size))))
    }
  } else if shape == "card" {
    playing-card(size * 0.15, size, fill, stroke)
  } else if shape == "coin-card" {
    playing-card(size * 0.15, size, fill, stroke)
    numeral("$" + written, size / 2, size / 2, size * 0.46, ink)
  } else {
    dot(size / 2, size / 2, size * 0.49, fill, stroke: stroke)
    if shape == "coin" { dot(size / 2, size / 2, size * 0.41, none, stroke: 0.4pt + ink) }
    let (before, after) = (coin: ("$", ""), players: ("", "p")).at(shape, default: ("", ""))
    numeral(before + written + after, size / 2, size / 2, type-size * 0.92, ink)
  }
}

// A die face that reads as a % sign.
#let logo(size, theme, edge: none) = {
  let (face, pip, slash) = if theme.colour { (navy, amber, white) } else { (white, black, black) }
  let edge = if theme.colour { edge } else { 0.6pt + black }
  at(0mm, 0mm, rect(width: size, height: size, radius: size * 0.22, fill: face, stroke: edge))
  for spot in (0.3, 0.7) { dot(size * spot, size * spot, size * 0.115, pip) }
  let bar = stroke(paint: slash, thickness: size * 0.09, cap: "round")
  at(0mm, 0mm, line(
    start: (size * 0.73, size * 0.27),
    end: (size * 0.27, size * 0.73),
    stroke: bar,
  ))
}
