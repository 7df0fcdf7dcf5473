"""Views to printed cards. Python measures and places everything; Typst templates draw it."""
