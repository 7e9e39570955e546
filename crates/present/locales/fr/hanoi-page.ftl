### Les tours de Hanoï : les libellés de l'atelier.

page-hanoi-play = Jouer
page-hanoi-watch = Solution
page-hanoi-method = Méthode
page-hanoi-check = Vérifier
page-hanoi-legend = Légende

## Le problème

page-hanoi-discs = Disques
page-hanoi-pegs = Tiges
page-hanoi-more = Autres tiges, règles et positions
page-hanoi-rule = Un disque peut aller
page-hanoi-rule-any = sur n'importe quelle tige
page-hanoi-rule-linear = sur une tige voisine, en ligne
page-hanoi-rule-cyclic = sur la tige suivante, en cercle
page-hanoi-rule-ring = sur une tige voisine, en cercle
page-hanoi-rule-star = vers A ou depuis A (étoile)
page-hanoi-random = Au hasard
page-hanoi-towers = De tour à tour
page-hanoi-start = Départ
page-hanoi-goal = Arrivée
page-hanoi-place-help = Ou placez les disques vous-même : chaque appui en envoie un sur la tige suivante.
page-hanoi-place = Disque { $disc }, sur la tige { $peg }
page-hanoi-peg = Tige { $name } : { $discs }
page-hanoi-empty = vide
page-hanoi-move = Le disque { $disc } va de { $from } à { $to }.

## Le jeu

page-hanoi-moves = Déplacements
page-hanoi-minimum = Minimum
page-hanoi-conjectured = Minimum conjecturé
page-hanoi-how = Choisissez une tige puis une autre, ou faites glisser un disque. Ne posez jamais un disque sur un plus petit.
page-hanoi-keys = Au clavier, les touches { $keys } choisissent les tiges.
page-hanoi-where = Sur quelle tige poser le disque { $disc } ?
page-hanoi-nothing = La tige { $peg } est vide : il n'y a pas de disque à prendre.
page-hanoi-onward = Un disque de plus
page-hanoi-secret = Cacher le minimum, pour le chercher
page-hanoi-secret-solved = Réussi ! Peut-on y arriver en moins de déplacements ?
page-hanoi-map = Chaque point est une position, chaque trait un déplacement. Votre chemin se trace en jouant ; le cercle marque l'arrivée.

## La solution

page-hanoi-ready = Lancez la lecture, ou avancez pas à pas.
page-hanoi-subtower = La tour des disques { $smallest } à { $largest } est en route de { $from } vers { $to }.
page-hanoi-program = En Python
page-hanoi-stack = Pile des appels
page-hanoi-line = ligne { $line }
page-hanoi-no-call = Aucun appel en cours.

## Une liste de déplacements

page-hanoi-list = Vos déplacements
page-hanoi-list-help = Tapez-les ou collez-les : « A C », « 1 → 3 », des phrases, ou ce qu'affiche votre programme.
page-hanoi-sample = A → C, A → B, C → B, A → C, B → A, A → C, B → C
page-hanoi-is-sample = Cette liste est un exemple : remplacez-la par la vôtre.
page-hanoi-numbering = Tiges numérotées
page-hanoi-first-auto = d'après le premier déplacement
page-hanoi-first = à partir de { $first }
page-hanoi-last = Seulement la dernière liste du texte
page-hanoi-fault = Le déplacement suivant, ligne { $line }, est interdit : { $reason }
page-hanoi-find-fault = Montrer la ligne fautive

## La légende

page-hanoi-story = Dans un temple de Bénarès, dit la légende qui accompagne le jeu d'Édouard Lucas, des prêtres déplacent une tour de 64 disques d'or. Quand ils auront fini, ce sera la fin du monde. Visitez n'importe quel instant de leur travail.
page-hanoi-number = Numéro du déplacement
page-hanoi-number-help = Par exemple `1000000`, `10^18` ou `2^63`.
page-hanoi-first-move = Premier
page-hanoi-halfway = À mi-chemin
page-hanoi-last-move = Dernier
