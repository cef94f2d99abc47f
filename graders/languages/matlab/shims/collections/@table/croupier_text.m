function text = croupier_text(self)
  body = cell(size(self));
  for k = 1:numel(self.columns)
    column = self.columns{k};
    % A score sheet is shown every turn, so its usual columns are written in one step.
    is_single = iscolumn(column) && ~isempty(column);
    if is_single && isnumeric(column) && isreal(column) && all(isnan(column) | column == fix(column))
      body(:, k) = ostrsplit(sprintf('%d ', column), ' ', true);
    elseif is_single && isstring(column) && ~any(ismissing(column))
      body(:, k) = cellfun(@(each) ['"' each '"'], cellstr(column), 'UniformOutput', false);
    else
      for row = 1:rows(body)
        body{row, k} = entry(column(row, :));
      end
    end
  end
  cells = [self.names; regexprep(self.names, '.', '_'); repmat({''}, size(self.names)); body];
  if ~isempty(self.labels)
    cells = [[{''; ''; ''}; self.labels], cells];
  end
  text = [croupier_grid(cells) "\n"];
end

function text = entry(value)
  if isreal(value) && ~ischar(value)
    text = strjoin(cellstr(string(value)), '    ');
    text = merge(isempty(text), 'NaN', text);
  elseif ischar(value)
    text = value;
  else
    text = strtrim(merge(iscell(value), croupier_text(value), croupier_brief(value)));
  end
end
