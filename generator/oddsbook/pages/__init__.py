"""Views to pages and lookup data: Jinja2 writes a plain folder, and a renderer makes the site."""
