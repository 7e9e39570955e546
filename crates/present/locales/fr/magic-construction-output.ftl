### Écrire une grille.

magic-grid-picture = Un carré d'ordre { $order }
magic-npy-needs-integers = Le format `npy` ne contient que des entiers de 64 bits au plus, sans case vide, et ce carré a d'autres cases. Utilisez `--format csv` ou `--format json`.
