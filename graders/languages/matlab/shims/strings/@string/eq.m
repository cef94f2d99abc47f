function answer = eq(left, right)
  if isobject(left) && isobject(right) && isscalar(left.texts) && isscalar(right.texts) && ~isempty(right.texts{1})
    answer = strcmp(left.texts, right.texts);
    return
  end
  [left, right] = compared(left, right);
  are_present = cellfun('isclass', left, 'char') & cellfun('isclass', right, 'char');
  answer = are_present & (strcmp(left, right) | cellfun('isempty', left) & cellfun('isempty', right));
end
