function self = transpose(self)
  self.texts = self.texts.';
end
