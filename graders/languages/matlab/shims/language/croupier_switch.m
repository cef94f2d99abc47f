function value = croupier_switch(value)
  if isstring(value) && isscalar(value)
    value = char(value);
  elseif ~ischar(value) && ~isscalar(value) || iscell(value)
    matlab_error('SWITCH expression must be a scalar or a character vector.');
  end
end
