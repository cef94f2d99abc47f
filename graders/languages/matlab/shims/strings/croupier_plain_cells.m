function values = croupier_plain_cells(values)
  for k = find(cellfun('isclass', values, 'string'))(:)'
    values{k} = croupier_plain(values{k});
  end
end
