function answer = eq(left, right)
  [left, right] = compared(left, right);
  answer = strcmp(left, right) | cellfun('isempty', left) & cellfun('isempty', right) ...
           & cellfun('isclass', left, 'char') & cellfun('isclass', right, 'char');
end
