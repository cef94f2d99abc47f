"""Results as terminal text, JSON, HTML and the formats of hosted platforms."""
