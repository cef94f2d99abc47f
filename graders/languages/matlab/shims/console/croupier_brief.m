function text = croupier_brief(value)
  % A value as it shows inside a cell, a struct or a table.
  if ischar(value) && rows(value) <= 1
    text = ['''' value ''''];
  elseif isstring(value) && isscalar(value)
    text = merge(ismissing(value), '<missing>', ['"' char(value) '"']);
  elseif isreal(value) && isscalar(value)
    text = strtrim(croupier_text(value));
  elseif isreal(value) && (isrow(value) && numel(value) <= 10 || isempty(value))
    text = ['[' regexprep(strtrim(croupier_text(value)), ' +', ' ') ']'];
  else
    text = sprintf('[%d×%d %s]', rows(value), columns(value), class(value));
  end
end
