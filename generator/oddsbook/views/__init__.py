"""Stored tables, sliced into titled and labelled grids for the site and the cards."""
