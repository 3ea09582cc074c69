# Completes nvfind's command line in bash. The commands and options come from `nvfind --help`, and the names from
# `nvfind list`, so they include a site's own. What those print is only ever compared, never expanded.

# The helpers read and set _nvfind's local variables.
_nvfind_offer() {
  local word
  for word; do
    [[ $word == "$current"* && " ${COMPREPLY[*]} " != *" $word "* ]] && COMPREPLY+=("$word")
  done
}

_nvfind_offer_paths() { # -f for all, or -d for directories
  compopt -o filenames
  if [[ $1 == -d ]]; then compopt -o dirnames; else compopt -o default; fi
}

# Sets commands, options, types (an option's kind of value) and usage, for the command in `path`.
_nvfind_read_help() {
  local line
  commands=() options=() types=() usage=
  while IFS= read -r line; do
    if [[ $line =~ ^\ +(-[a-z],\ *)?(--[a-z][a-z-]*)(\ ([A-Z][A-Z-]*))? ]]; then
      options+=("${BASH_REMATCH[2]}")
      types[${BASH_REMATCH[2]}]=${BASH_REMATCH[4]}
    elif [[ $line =~ ^\ +([a-z][a-z-]*)\ \ +[A-Z] ]]; then
      commands+=("${BASH_REMATCH[1]}")
    elif [[ $line == *'[OPTIONS]'* ]]; then
      usage=${line#*OPTIONS]}
    fi
  done < <("$program" "${path[@]}" --help 2>/dev/null)
}

_nvfind_offer_names() {
  local name kind
  while read -r name kind _; do
    [[ $name =~ ^[[:alnum:]_.+-]+$ && $kind != KIND ]] || continue
    _nvfind_offer "$name"
    [[ $usage == *REQUEST* && -n $current && $kind != - ]] || continue
    if [[ $current == *:* ]]; then _nvfind_offer "$kind:$name"; else _nvfind_offer "$kind:"; fi
  done < <("$program" list "${layers[@]}" 2>/dev/null)
  [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace
}

_nvfind() {
  local program=${1/#\~\//$HOME/} words=() path=() layers=() commands options usage current previous i
  local -A types
  COMPREPLY=()

  # bash splits "headers:cu" and "--to=dir" into three words each.
  for ((i = 1; i <= COMP_CWORD; i++)); do
    if [[ $i -gt 1 && (${COMP_WORDS[i]} == : || ${COMP_WORDS[i - 1]} == :) ]]; then
      words[-1]+=${COMP_WORDS[i]}
    elif [[ ${COMP_WORDS[i]} != = ]]; then
      words+=("${COMP_WORDS[i]}")
    elif ((i == COMP_CWORD)); then
      words+=("")
    fi
    # What follows `--` is another program's command line.
    if [[ ${COMP_WORDS[i]} == -- ]] && ((i < COMP_CWORD)); then
      if declare -F _command_offset >/dev/null; then
        _command_offset $((i + 1))
      elif ((i + 1 == COMP_CWORD)) && [[ $2 != */* ]]; then
        mapfile -t COMPREPLY < <(compgen -c -- "$2")
      else
        _nvfind_offer_paths -f
      fi
      return
    fi
  done
  current=${words[-1]} previous=

  _nvfind_read_help
  for i in "${words[@]:0:${#words[@]}-1}"; do
    if [[ " ${commands[*]} " == *" $i "* && -n $i ]]; then
      path+=("$i")
      _nvfind_read_help
    fi
    [[ $previous != --catalog ]] || layers+=(--catalog "${i/#\~\//$HOME/}")
    [[ $i != --isolated ]] || layers+=("$i")
    previous=$i
  done

  if [[ $previous == --?* && -n ${types[$previous]-} ]]; then
    case ${types[$previous]} in
      DIR) _nvfind_offer_paths -d ;;
      FILE | PATH) _nvfind_offer_paths -f ;;
    esac
  elif [[ $current == -* ]]; then
    _nvfind_offer "${options[@]}"
  elif ((${#commands[@]})); then
    _nvfind_offer "${commands[@]}"
  else
    case $usage in
      *REQUEST* | *NAME*) _nvfind_offer_names ;;
      *FILE* | *PATH*) _nvfind_offer_paths -f ;;
      *DIR*) _nvfind_offer_paths -d ;;
    esac
    # bash replaces only what follows the colon.
    [[ $current != *:* || $COMP_WORDBREAKS != *:* ]] || COMPREPLY=("${COMPREPLY[@]#*:}")
  fi
}

complete -F _nvfind nvfind
