### La ligne de commande elle-même.

welcome-title = Récréa
welcome-intro = Trois grandes récréations mathématiques, exactes et expliquées. Essayez :
welcome-serve = jouer dans le navigateur
welcome-hanoi = jouer ici aux tours de Hanoï
welcome-kaprekar = suivre un nombre jusqu'à 6174
welcome-magic = voir se construire un carré magique
welcome-worksheet = imprimer une fiche et son corrigé
welcome-more = `recrea --help` présente toutes les commandes. In English: `recrea --lang en`.

## Aide

help-usage = Utilisation :
help-heading = { $heading } :
help-commands = Commandes
    .value = COMMANDE
help-arguments = Arguments
help-options = Options
help-general = Options générales
help-examples = Exemples :
help-exit-codes = Codes de sortie : 0 terminé, ou oui ; 1 la réponse est non ; 2 entrée incorrecte, ou limite dépassée ; 3 abandon.
help-recrea = Les tours de Hanoï, le procédé et les nombres de Kaprekar, les carrés magiques : exacts et expliqués
help-hanoi = Les tours de Hanoï : résoudre, compter, vérifier, expliquer, jouer
help-kaprekar = Le procédé et les nombres de Kaprekar, dans toutes les bases
help-magic = Les carrés magiques : construire, vérifier, compléter, compter
help-lang = Langue : fr ou en. Par défaut, celle du système
    .value = LANGUE
help-format = Format de sortie : { $formats }
    .value = FORMAT
help-output = Écrire dans ce fichier, dont l'extension choisit le format
    .value = FICHIER
help-threads = Nombre de cœurs pour les longs calculs. Par défaut, tous
    .value = N
help-time-limit = Abandonner après ce délai, avec le code de sortie 3
    .value = SECONDES
help-quiet = Ne pas afficher la progression
help-help = Afficher cette aide
help-version = Afficher la version
help-serve = Ouvrir l'atelier dans le navigateur
help-serve-port = Port d'écoute ; 0 en choisit un libre. Par défaut 6174, s'il est libre
    .value = PORT
help-serve-host = Adresse d'écoute : 127.0.0.1 par défaut, 0.0.0.0 pour toute une classe
    .value = ADRESSE
help-serve-no-open = Ne pas ouvrir le navigateur
help-completions = Écrire le script de complétion d'un shell
help-completions-shell = bash, zsh, fish, powershell ou elvish
    .value = SHELL
help-man = Écrire les pages de manuel
help-man-command = La commande dont on veut la page, comme `magic build`. Par défaut, la page principale
    .value = COMMANDE
help-man-dir = Écrire toutes les pages dans ce dossier
    .value = DOSSIER
man-name = NOM
man-synopsis = SYNOPSIS
man-subcommands = COMMANDES
man-extra = REMARQUES

## Erreurs et progression

cli-error = Erreur :
cli-advised = { $cause } { $advice }
cli-did-you-mean = Vouliez-vous dire `{ $name }` ?
cli-see-help = Voyez `{ $command } --help`.
cli-needs-value = `{ $name }` attend une valeur.
cli-repeated = `{ $name }` figure plusieurs fois.
cli-not-unicode = Un argument n'est pas de l'Unicode valide. Renommez le fichier, ou passez-le par l'entrée standard.
cli-usage = La ligne de commande est illisible.
cli-lang = `--lang` : « { $typed } » n'est pas disponible. Choisissez `fr` ou `en`.
cli-threads = `--threads` : « { $typed } » n'est pas un entier entre 1 et { $most }.
cli-time-limit = `--time-limit` : « { $typed } » n'est pas un nombre de secondes strictement positif.
cli-binary = Le format `{ $format }` ne s'affiche pas dans un terminal. Ajoutez `-o resultat.{ $format }`.
cli-argument-too-long = { $name } dépasse la limite de { $most } fixée pour un argument.
cli-input-is-output = L'entrée et la sortie sont le même fichier ({ $name }), qui serait perdu. Écrivez dans un autre fichier.
cli-foreign-extension = `-o` : « .{ $extension } » est le format d'un autre logiciel, que `{ $command }` n'écrit pas. Ses formats sont : { $formats }.
cli-nothing-written = Rien n'a été écrit dans { $name }.
cli-kept = { $reason } Les lignes terminées sont conservées dans { $name }.
cli-type-input = Tapez ou collez, puis faites { $keys } sur une ligne vide.
cli-out-of-time = Le délai est écoulé : il n'y a pas de résultat complet. Augmentez `--time-limit`, ou demandez moins.
cli-interrupted = Calcul interrompu : il n'y a pas de résultat complet.
cli-time-left = { $percent } %, encore { $time } environ
cli-time-spent = calcul en cours depuis { $time }

## Le serveur

serve-running = L'atelier est ouvert. Faites Ctrl-C pour l'arrêter.
serve-classroom = Les autres appareils de ce réseau peuvent l'ouvrir à l'adresse { $address }
serve-other-address = Sur un autre réseau de cet ordinateur : { $address }
serve-no-network = Cet ordinateur n'est sur aucun réseau : aucun autre appareil ne peut ouvrir l'atelier.
serve-cannot-listen = Impossible d'écouter sur { $address } : { $cause }. Changez `--host` ou `--port` ; `--port 0` choisit un port libre.
serve-port-taken = le port est déjà pris
serve-unknown-host = Récréa ne répond pas au nom « { $host } », car un autre site pourrait s'en servir pour l'atteindre. Ouvrez l'adresse affichée par `recrea serve`, ou `localhost` sur l'ordinateur qui le fait tourner. Pour utiliser ce nom, lancez le serveur avec `--host` suivi du nom.
serve-foreign-origin = Récréa ne répond qu'à sa propre page, et cette requête vient d'une autre. Ouvrez l'adresse affichée par `recrea serve`.
serve-out-of-time = Le serveur arrête tout calcul au bout de { $seconds } secondes. Demandez moins, ou utilisez la ligne de commande.
serve-out-of-memory = Le calcul s'est arrêté sans réponse : il lui faut sans doute plus de mémoire que le serveur n'en accorde. Demandez moins, ou utilisez la ligne de commande.
