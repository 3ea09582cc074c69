#compdef nvfind
# Completes nvfind's command line in zsh. The commands and options come from `nvfind --help`, and the names from
# `nvfind list`, so they include a site's own. What those print is only ever compared, never expanded.

local program=${(Q)words[1]/#\~\//$HOME/} usage word previous line name kind rest MATCH MBEGIN MEND
local -a chosen layers subcommands flags names kinds expl match mbegin mend
local -A types

# What follows `--` is another program's command line.
local -i dashes=${words[(i)--]}
if ((dashes < CURRENT)); then
  shift $dashes words
  ((CURRENT -= dashes))
  _normal
  return
fi

# Sets subcommands, flags, types (an option's kind of value) and usage, for the command in `chosen`.
_nvfind_read_help() {
  subcommands=() flags=() types=() usage=
  for line in ${(f)"$($program $chosen --help 2>/dev/null)"}; do
    if [[ $line =~ '^ +(-[a-z], *)?(--[a-z][a-z-]*)( ([A-Z][A-Z-]*))? *(.*)' ]]; then
      flags+=("$match[2]:$match[5]")
      types[$match[2]]=$match[4]
    elif [[ $line =~ '^ +([a-z][a-z-]*)  +([A-Z].*)' ]]; then
      subcommands+=("$match[1]:$match[2]")
    elif [[ $line == *'[OPTIONS]'* ]]; then
      usage=${line#*OPTIONS\]}
    fi
  done
}

_nvfind_read_help
for word in ${(Q)words[2,CURRENT-1]}; do
  if [[ " ${subcommands[@]%%:*} " == *" $word "* ]]; then
    chosen+=($word)
    _nvfind_read_help
  fi
  [[ $word == --catalog=* ]] && previous=--catalog word=${word#*=}
  [[ $previous == --catalog ]] && layers+=(--catalog ${word/#\~\//$HOME/})
  [[ $word == --isolated ]] && layers+=($word)
  previous=$word
done
if [[ $PREFIX == --*=* ]]; then
  previous=${PREFIX%%=*}
  compset -P 1 '*='
fi

if [[ -n ${types[$previous]} ]]; then
  case ${types[$previous]} in
    DIR) _files -/ ;;
    FILE | PATH) _files ;;
    *) _message ${types[$previous]} ;;
  esac
elif [[ $PREFIX == -* ]]; then
  _describe -t options option flags
elif (($#subcommands)); then
  _describe -t commands command subcommands
elif [[ $usage == *(REQUEST|NAME)* ]]; then
  $program list $layers 2>/dev/null | while read -r name kind rest; do
    [[ $kind == KIND ]] && continue
    [[ $PREFIX != *:* ]] && names+=($name)
    [[ $usage == *REQUEST* && -n $PREFIX && $kind != - ]] || continue
    if [[ $PREFIX == *:* ]]; then names+=("${kind}:$name"); else kinds+=("${kind}:"); fi
  done
  _alternative 'names:name:compadd -a names' 'kinds:kind:compadd -S "" -a kinds'
elif [[ $usage == *(FILE|PATH)* ]]; then
  _files
elif [[ $usage == *DIR* ]]; then
  _files -/
fi
