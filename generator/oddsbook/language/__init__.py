"""What users type: wants, faces, names and plurals."""
