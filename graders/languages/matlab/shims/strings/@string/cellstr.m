function texts = cellstr(self)
  texts = self.texts;
  texts(cellfun('isempty', texts)) = {''};
end
