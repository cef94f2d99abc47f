function self = ctranspose(self)
  self.texts = self.texts.';
end
