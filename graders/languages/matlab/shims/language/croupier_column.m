function value = croupier_column(value)
  if iscell(value) && isscalar(value) && isfield(value{1}, 'croupier_column')
    value = value{1}.croupier_column;
  end
end
