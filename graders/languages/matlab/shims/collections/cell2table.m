function result = cell2table(cells, varargin)
  parts = num2cell(cells, 1);
  for k = find(all(cellfun(@(value) isscalar(value) && ~ischar(value), cells), 1))
    parts{k} = vertcat(parts{k}{:});
  end
  result = table(parts{:}, varargin{:});
end
