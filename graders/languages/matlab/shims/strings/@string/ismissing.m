function answer = ismissing(self)
  answer = ~cellfun('isclass', self.texts, 'char');
end
