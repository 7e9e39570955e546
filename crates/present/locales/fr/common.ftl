### Ce que toutes les commandes partagent.

sentences = { $first } { $next }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
bytes = { $count } { $unit ->
        [tera] To
        [giga] Go
       *[mega] Mo
    }
standard-input = l'entrée standard
standard-output = la sortie standard
typed-text = le texte

## Arguments

setting = Ce réglage
error-in = { $name } : { $reason }
error-missing = Il manque { $name }.
error-conflict = { $first } et { $second } ne vont pas ensemble : gardez l'un des deux.
error-not-integer = { $name } : « { $typed } » n'est pas un nombre entier. Écrivez par exemple `1000000`, `1e6` ou `2^64-1`.
error-negative = { $name } : « { $typed } » est négatif, or il faut un nombre positif ou nul.
error-too-long = { $name } : « { $typed } » dépasse la limite de { $most } chiffres.
error-limits = « { $typed } » sort des limites : choisissez entre { $least } et { $most }.
error-empty-range = l'intervalle est vide : écrivez d'abord la plus petite borne, comme dans `2..999`.
error-choice = « { $typed } » n'est pas un nom connu. Choisissez { $choices }.
error-shard = `--shard` : « { $typed } » ne désigne pas une part. Écrivez `I/N`, avec I entre 1 et N, comme `2/8`.
error-format = `{ $command }` n'écrit pas le format « { $typed } ». Ses formats sont : { $formats }.
error-command = « { $typed } » n'est pas une commande.
error-option = « { $typed } » n'est pas un argument de cette commande.
error-flag-value = `{ $name }` ne prend pas de valeur.

## Calculs et fichiers

error-stopped = Arrêt avant la fin : il n'y a pas de résultat complet.
error-memory = Il faudrait environ { $needed } de mémoire, et la limite est ici de { $allowed }. Demandez moins, ou prenez une machine plus puissante.
error-read = Impossible de lire { $name } : { $cause }.
error-write = Impossible d'écrire dans { $name } : { $cause }.
io-not-found = ce fichier ou ce dossier n'existe pas
io-denied = accès refusé
io-directory = c'est un dossier
io-full = il n'y a plus de place sur le disque
io-too-large = il dépasse la plus grande taille permise pour un fichier
io-other = erreur du système ({ $detail })

## Requêtes de la page

error-request = La requête est illisible : il faut un objet JSON avec une `command` et ses `args`.
error-request-too-long = La requête dépasse la limite de { $most }. Pour un gros fichier, utilisez la ligne de commande.
error-result-too-long = Le résultat dépasse la limite de la page, { $most }. Utilisez la ligne de commande.
error-binary-in-page = Seule la ligne de commande écrit le format `{ $format }`.
