function texts = croupier_texts(self)
  texts = self.texts;
end
