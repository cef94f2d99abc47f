"""A class: downloads in, grades and gradebooks out."""
