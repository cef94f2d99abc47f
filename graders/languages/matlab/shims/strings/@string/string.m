function self = string(value = '')
  % MATLAB's string array. `texts` is a cell array of the same size; [] in it is a missing string.
  if ischar(value) && rows(value) < 2
    texts = {value};
  elseif iscellstr(value)
    texts = value;
  elseif isstring(value)
    self = value;
    return
  else
    texts = croupier_texts(value);
  end
  self = class(struct('texts', {texts}), 'string');
end
