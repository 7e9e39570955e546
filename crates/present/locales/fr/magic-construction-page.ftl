### La page qui construit des carrés.

page-magic-build = Construire
page-build-mode = Mode
page-build-watch = Regarder
page-build-turn = À vous de jouer
page-build-fitting = Méthodes qui conviennent à cet ordre
page-build-misfits = Et les autres méthodes ?
page-build-another = Un autre carré
page-build-usual = Le classique
page-build-keep = Garder ce carré
page-build-board = Choisir une case
page-build-empty = vide
page-build-progress = Nombres placés
page-build-show = Voir la réponse
page-build-not-there = Pas là.
page-build-right = C'était la bonne case. Et maintenant ?
page-build-placed = À l'étape précédente :
page-build-done = Le carré est terminé !
page-build-property = Propriété
page-build-any = Simplement magique
page-build-pandiagonal = Pandiagonal
page-build-associative = Associatif
page-build-ultramagic = Ultramagique
page-build-most-perfect = Plus-que-parfait
page-build-bimagic = Bimagique
