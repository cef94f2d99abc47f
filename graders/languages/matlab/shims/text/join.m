function joined = join(texts, delimiter = ' ', along = [])
  texts = cellstr(texts);
  if isnumeric(delimiter)
    [delimiter, along] = deal(' ', delimiter);
  end
  if isempty(along)
    along = 1 + (columns(texts) ~= 1);
  end
  delimiter = strrep(delimiter, '\', '\\');  % strjoin reads escapes, and join does not
  joined = cellfun(@(some) strjoin(some(:)', delimiter), num2cell(texts, along), 'UniformOutput', false);
end
