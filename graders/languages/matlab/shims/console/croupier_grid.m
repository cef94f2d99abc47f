function text = croupier_grid(cells)
  % Texts in lined-up columns.
  widths = num2cell(repmat(max(cellfun('numel', cells), [], 1), rows(cells), 1))';
  cells = cells';
  padded = cellfun(@(entry, width) sprintf('    %-*s', width, entry), cells, widths, 'UniformOutput', false);
  padded(end + 1, :) = {"\n"};
  text = [padded{:}];
end
