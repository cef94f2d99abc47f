function values = rmmissing(values)
  if ~isvector(values)
    croupier_lacks('`rmmissing` of a matrix');
  end
  values = values(~ismissing(values));
end
