function croupier_echo(name, value)
  % What a statement without a semicolon shows.
  name = croupier_spelling(name);
  if isvarname(name)
    printf('\n%s =\n\n', name);
  elseif ischar(value)  % display('text')
    croupier_show(croupier_text(value));
    return
  end
  if ischar(value) && isrow(value)
    croupier_show(['    ''' value "'\n"]);
  elseif isstring(value) && isscalar(value)
    croupier_show(['    "' char(value) "\"\n"]);
  elseif isempty(value) && isnumeric(value)
    printf('     []\n');
  else
    croupier_show([heading(value), croupier_text(value)]);
  end
  printf('\n');
end

function text = heading(value)
  if isa(value, 'double') || isstruct(value) && ~isscalar(value) || isobject(value) && ~isstring(value)
    text = '';
  elseif isstruct(value)
    text = "  struct with fields:\n\n";
  elseif isscalar(value) && ~iscell(value)
    text = sprintf('  %s\n\n', class(value));
  else
    text = sprintf('  %d×%d %s array\n\n', rows(value), columns(value), class(value));
  end
end
