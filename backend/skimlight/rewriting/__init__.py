"""An abstract by a local language model, of which only what the page bears out is kept."""
