### Writing a grid.

magic-grid-picture = A square of order { $order }
magic-npy-needs-integers = The format `npy` holds only whole numbers of up to 64 bits, with no blank, and this square has other cells. Use `--format csv` or `--format json`.
