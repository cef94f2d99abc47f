function label = croupier_case(label)
  if iscell(label)
    label = croupier_plain_cells(label);
  else
    label = croupier_plain(label);
  end
end
