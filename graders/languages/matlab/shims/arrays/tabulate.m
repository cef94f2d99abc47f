function summary = tabulate(values)
  if nargout == 0 || ~isnumeric(values) || any(values < 1 | mod(values, 1))
    croupier_lacks('`tabulate`, other than for counting positive integers');
  end
  counts = accumarray(values(:), 1);
  summary = [(1:numel(counts))', counts, 100 * counts / numel(values)];
end
