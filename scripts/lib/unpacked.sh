# shellcheck shell=bash
# Debian's packages for a user with no rights: unpacked in the cache, and found by the environment.

unpacked=${cache:?}/debian

# unpack PACKAGE...: those, and whatever they need that the system lacks.
unpack() {
  local apt=$cache/apt file link
  local options=(-q -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o Debug::NoLocking=1)
  mkdir -p "$apt/lists/partial" "$apt/archives/partial" "$unpacked"
  [ -n "${apt_is_updated:-}" ] || apt-get "${options[@]}" update
  apt-get "${options[@]}" install -y --download-only --no-install-recommends "$@"
  for file in "$apt"/archives/*.deb; do
    [ -e "$file.done" ] || { dpkg -x "$file" "$unpacked" && touch "$file.done"; }
  done
  find "$unpacked" -lname '/*' | while read -r link; do
    file=$unpacked$(readlink "$link")
    [ ! -e "$file" ] || ln -sfn "$file" "$link"
  done
  # Debian's own launcher looks in /usr.
  file=$unpacked/usr/lib/chromium/chromium
  [ ! -e "$file" ] || ln -sf "$file" "$unpacked/usr/bin/chromium"
  echo "<fontconfig><dir>/usr/share/fonts</dir><dir>$unpacked/usr/share/fonts</dir>
    <cachedir>$cache/fonts</cachedir></fontconfig>" >"$unpacked/fonts.conf"
  use_unpacked
  [ ! -e "$unpacked/usr/bin/pdftex" ] || [ -e "$TEXMFHOME/pdflatex.fmt" ] || prepare_latex
}

use_unpacked() {
  local usr=$unpacked/usr folders
  PATH=$usr/bin:$PATH
  folders=$(printf '%s:' "$usr"/lib "$unpacked"/{usr/,}lib/*-linux-gnu "$usr"/lib/*/pulseaudio)
  export LD_LIBRARY_PATH=${folders%:}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  folders=$(printf '%s:' "$usr"/share/perl/* "$usr"/lib/*/perl/*)
  export PERL5LIB=${folders%:}
  [ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE=$unpacked/fonts.conf
  if folders=$(compgen -G "$usr/lib/*/ImageMagick-*/modules-*/coders"); then
    export MAGICK_CODER_MODULE_PATH=$folders
  fi
  if [ -e "$usr/bin/pdftex" ]; then
    export TEXMFCNF=$usr/share/texlive/texmf-dist/web2c TEXMFHOME=$unpacked/tex
    export TEXMF="{$TEXMFHOME,$usr/share/texmf,$usr/share/texlive/texmf-dist}"
    export TEXFORMATS=$TEXMFHOME TEXFONTMAPS=$TEXMFHOME
  fi
}

# What the packages' scripts would have made: the list of fonts, and LaTeX's format.
prepare_latex() (
  mkdir -p "$TEXMFHOME" && cd "$TEXMFHOME" || exit
  cat "$unpacked"/usr/share/{texmf,texlive/texmf-dist}/fonts/map/dvips/{lm/lm,amsfonts/*}.map \
    >pdftex.map 2>/dev/null || [ -s pdftex.map ]
  echo 'english hyphen.tex' >language.dat
  pdftex -ini -interaction=batchmode -jobname=pdflatex -progname=pdflatex '*pdflatex.ini'
)

[ ! -d "$unpacked" ] || use_unpacked
