function [counts, groups, percents] = groupcounts(values)
  if ~iscolumn(values)
    croupier_lacks('`groupcounts` of anything but a column');
  end
  [groups, ~, which] = unique(values);
  counts = accumarray(which(:), 1);
  percents = 100 * counts / numel(values);
end
