function result = croupier_each(action, text)
  % Apply a function of one character row to a row, or to each row in a cell array.
  if iscell(text)
    result = cellfun(action, text, 'UniformOutput', false);
  elseif ischar(text)
    result = action(text);
  else
    matlab_error('First argument must be text.');
  end
end
