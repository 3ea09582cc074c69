#!/usr/bin/env bash
# Packs a catalog directory as OUT/nvfind-catalog-VERSION.tar.gz, with its SHA-256 beside it. The same files give the
# same bytes, whatever their times, owners and permissions.
# usage: catalog-release.sh NVFIND CATALOG OUT
set -euo pipefail
export LC_ALL=C
unset TAR_OPTIONS GZIP
nvfind=${1:?usage: catalog-release.sh NVFIND CATALOG OUT} catalog=${2:?} out=${3:?}

[[ -f $catalog/VERSION ]] || { echo "$catalog has no VERSION file, and a release is named after that" >&2 && exit 2; }
"$nvfind" catalog validate --isolated -- "$catalog" >&2
name=nvfind-catalog-$(tr -cd '0-9.' <"$catalog/VERSION")

# On the same file system as OUT, so that each file is replaced in one step.
mkdir -p -- "$out"
stage=$(mktemp -d "$(realpath -- "$out")/.nvfind-partial-XXXXXX")
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/$name"
(cd -- "$catalog" && find -L . -type f -not -path '*/.*' \( -iname '*.yaml' -o -iname '*.yml' -o -name VERSION -o -name MIN_NVFIND \) \
  -exec cp -L --no-preserve=mode --parents -t "$stage/$name" {} +)
# This is the oldest nvfind that the files are known to be valid for.
[[ -f $catalog/MIN_NVFIND ]] || "$nvfind" --version | sed -n 's/^nvfind \([0-9.]*\).*/\1/p' >"$stage/$name/MIN_NVFIND"

(cd "$stage" && tar --format=gnu --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=a-st,u=rwX,go=rX -cf - "$name") |
  gzip -9n >"$stage/$name.tar.gz"
(cd "$stage" && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
mv -- "$stage/$name".tar.gz* "$out/"
echo "$out/$name.tar.gz"
cut -d' ' -f1 "$out/$name.tar.gz.sha256"
