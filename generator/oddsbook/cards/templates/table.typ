// A table of figures over its heat colours, with the 50% line on top.
#import "shapes.typ": *

#let edges(lengths) = lengths.fold((), (sums, length) => sums + (sums.last(default: 0) + length,))

#let ground(item, theme, xs, ys) = {
  let (left, right, top, bottom) = (xs.first(), xs.last(), ys.first(), ys.last())
  let rows = ys.slice(1, -1)
  if theme.colour {
    patches(((0, top, left, bottom),), theme.tint)
    at(0mm, 0mm, rect(width: 100%, height: top * 1mm, radius: (top: 0.9mm), fill: theme.ink))
    for (step, boxes) in item.heat { patches(boxes, theme.heat.at(step)) }
    if item.striped {
      let stripes = ys.slice(1).chunks(2, exact: true)
      patches(stripes.map(((above, below)) => (left, above, right, below)), theme.tint)
    }
    strokes(
      rows.map(y => (0, y, right, y)) + xs.slice(0, -1).map(x => (x, top, x, bottom)),
      0.4pt + white,
    )
    strokes(((0, bottom, right, bottom),), 0.4pt + theme.muted)
  } else {
    strokes(rows.map(y => (0, y, right, y)), 0.25pt + luma(150))
    strokes(
      ((0, top, right, top), (0, bottom, right, bottom), (left, 0, left, bottom)),
      0.5pt + black,
    )
  }
}

#let figures(item, theme) = {
  let on-heading = if theme.colour { white } else { black }
  let (label-weight, label-align, label-inset) = if item.wordy { (600, left, 0.9mm) } else {
    (700, center, 0mm)
  }
  let heading(lines) = table.cell(
    align: center + horizon,
    inset: 0mm,
    text(size: item.heading_size * 1pt, weight: 700, fill: on-heading, broken(lines)),
  )
  let label(lines) = text(size: item.label_size * 1pt, weight: label-weight, broken(lines))
  let figure((figure, bold)) = if bold { text(weight: 600, figure) } else { figure }
  let (figure-align, figure-insets) = if item.indents == () {
    (center, (0mm,) * item.headings.len())
  } else {
    (right, item.indents.map(indent => (right: indent * 1mm, rest: 0mm)))
  }
  set text(size: item.size * 1pt, top-edge: 0.83em, bottom-edge: -0.17em)
  table(
    columns: item.widths.map(width => width * 1mm),
    rows: item.heights.map(height => height * 1mm),
    stroke: none,
    align: (label-align + horizon,) + (figure-align + horizon,) * item.headings.len(),
    inset: ((left: label-inset, rest: 0mm), ..figure-insets),
    table.header(
      text(size: item.label_size * 1pt, weight: 600, fill: on-heading, item.corner),
      ..item.headings.map(heading),
    ),
    ..item
      .labels
      .zip(item.cells)
      .map(((lines, cells)) => (label(lines), ..cells.map(figure)))
      .flatten(),
  )
}

#let odds-table(item, theme) = {
  let (xs, ys) = (edges(item.widths), edges(item.heights))
  ground(item, theme, xs, ys)
  strokes(item.even_line, even-stroke(theme))
  if item.ringed != none {
    let (row, column) = item.ringed
    let (width, height) = (item.widths.at(column + 1) * 1mm, item.heights.at(row + 1) * 1mm)
    let ring = rect(
      width: width,
      height: height,
      radius: 1mm,
      fill: white,
      stroke: 1.3pt + theme.accent,
    )
    at(xs.at(column) * 1mm, ys.at(row) * 1mm, ring)
  }
  // Room to spare, so that rounding can never push the last row out.
  at(0mm, 0mm, block(height: 100% + 1mm, figures(item, theme)))
}
