"""Views to pages and lookup data, through Jinja2. Only `plugin` talks to MkDocs."""
