function text = croupier_text(self)
  if isscalar(self.texts) && ischar(self.texts{1})
    text = [self.texts{1} "\n"];
  elseif isempty(self.texts)
    text = '';
  else
    text = croupier_grid(cellfun(@croupier_brief, num2cell(self), 'UniformOutput', false));
  end
end
