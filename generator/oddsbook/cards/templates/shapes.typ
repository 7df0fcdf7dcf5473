// What the other templates draw with. Plain numbers are mm.

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Many strokes as one path, which keeps the files small.
#let strokes(segments, stroke) = if segments.len() > 0 {
  let steps = segments.map(((x0, y0, x1, y1)) => (
    curve.move((x0 * 1mm, y0 * 1mm)),
    curve.line((x1 * 1mm, y1 * 1mm)),
  ))
  at(0mm, 0mm, curve(stroke: stroke, ..steps.flatten()))
}

#let patches(boxes, fill) = {
  let steps = boxes.map(((x0, y0, x1, y1)) => (
    curve.move((x0 * 1mm, y0 * 1mm)),
    curve.line((x1 * 1mm, y0 * 1mm)),
    curve.line((x1 * 1mm, y1 * 1mm)),
    curve.line((x0 * 1mm, y1 * 1mm)),
    curve.close(mode: "straight"),
  ))
  at(0mm, 0mm, curve(fill: fill, stroke: none, ..steps.flatten()))
}

#let dot(x, y, radius, fill, stroke: none) = at(
  x - radius,
  y - radius,
  circle(radius: radius, fill: fill, stroke: stroke),
)

// Text whose lines are `pitch` apart, with the capitals centred in each.
#let pitched(pitch, ..style, body) = text(
  top-edge: pitch / 2 + 0.33em,
  bottom-edge: 0.33em - pitch / 2,
  ..style,
  body,
)

// The space keeps words apart for a screen reader.
#let broken(lines) = lines.join([ ] + linebreak())

#let even-stroke(theme) = stroke(paint: theme.ink, thickness: 1.4pt, cap: "round")
