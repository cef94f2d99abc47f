function shape = croupier_spread(parameters, sizes)
  % The size of a distribution's answer: that of its parameters, unless they are scalars and a size is given.
  if ~isnumeric(parameters) || ~all(cellfun('isnumeric', sizes))
    croupier_lacks('a distribution with inputs that are not numbers');
  end
  shape = size(parameters);
  if ~isempty(sizes)
    shape = size(croupier_shape(sizes{:}));
    if ~isscalar(parameters) && ~isequal(shape, size(parameters))
      matlab_error('Size information is inconsistent.');
    end
  end
end
