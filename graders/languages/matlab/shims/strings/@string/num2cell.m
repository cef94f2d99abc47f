function cells = num2cell(self)
  cells = cellfun(@(text) string({text}), self.texts, 'UniformOutput', false);
end
