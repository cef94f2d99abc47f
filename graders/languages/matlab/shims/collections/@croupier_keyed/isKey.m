function answer = isKey(self, wanted)
  answer = isKey(self.map, croupier_plain(wanted));
end
