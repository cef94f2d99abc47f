function values = croupier_columns(values)
  % Octave cannot loop over an object, so a string array travels in cells. croupier_column unpacks each.
  if isstring(values)
    strings = values;
    values = cell(1, size(strings, 2));
    for k = 1:numel(values)
      values{k} = struct('croupier_column', {strings(:, k)});
    end
  end
end
