function text = croupier_text(self)
  body = cell(size(self));
  for k = 1:numel(self.columns)
    column = self.columns{k};
    for row = 1:rows(body)
      body{row, k} = entry(column(row, :));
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
