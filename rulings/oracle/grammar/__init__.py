"""The productions, a module for each topic. `rules` declares the rules that more than one module uses."""
