function options = croupier_options(options, pairs)
  % Defaults, overridden by name-value pairs.
  names = fieldnames(options);
  for k = 1:2:numel(pairs)
    given = croupier_plain(pairs{k});
    known = strcmpi(given, names);
    if ~any(known)
      croupier_lacks(sprintf('the option `%s`', num2str(given)));
    end
    options.(names{known}) = croupier_plain(pairs{k + 1});
  end
end
