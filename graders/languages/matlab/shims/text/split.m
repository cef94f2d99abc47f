function parts = split(text, delimiters = {' ', "\t", "\n"})
  parts = croupier_each(@(one) regexp(one, croupier_any_of(delimiters), 'split'), text);
  if ischar(text)
    parts = parts';
  elseif isscalar(text)
    parts = parts{1}';
  elseif iscolumn(text)
    parts = vertcat(parts{:});
  else
    croupier_lacks('`split` of a row of texts');
  end
end
